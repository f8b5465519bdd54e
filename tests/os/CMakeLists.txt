# The parts of DOS that need no machine.
target_sources(test_os_short_names PRIVATE "${PROJECT_SOURCE_DIR}/src/os/dos/short_names.c")
target_sources(test_os_soft_float PRIVATE "${PROJECT_SOURCE_DIR}/src/os/dos/soft_float.c")
target_sources(test_os_quick_math PRIVATE "${PROJECT_SOURCE_DIR}/src/os/dos/quick_math.c")
