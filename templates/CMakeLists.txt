# Built here as well, so that the strict warnings and the linters see them.
foreach(template blank platformer topdown raycaster roguelite)
  add_library(template_${template} OBJECT ${template}/main.c)
  target_link_libraries(template_${template} PRIVATE Pageflip::pageflip)
  pf_strict(template_${template})
endforeach()
