# How to build libzip, for the targets that take mods.

pf_fetch(libzip)
pf_set_options(OFF ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL
  ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ
  BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL HAVE_ARC4RANDOM)
# Its search for zlib is to find ours.
get_target_property(ZLIB_INCLUDE_DIR zlib INTERFACE_INCLUDE_DIRECTORIES)
set(ZLIB_LIBRARY "${PROJECT_BINARY_DIR}/lib/libzlib.a")
add_subdirectory("${source}" zip)
pf_provide(zip zip libzip LICENSE)
