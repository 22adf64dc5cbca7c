add_library(hexwright STATIC)
add_library(Hexwright::hexwright ALIAS hexwright)
target_compile_features(hexwright PUBLIC cxx_std_20)
target_include_directories(hexwright PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(hexwright PROPERTIES LINKER_LANGUAGE CXX)

# A target for each part, so that a unity build joins only the files of one.
function(hexwright_part name)
  list(TRANSFORM ARGN REPLACE "(.+)" "hexwright/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(sources)
    add_library(hexwright_${name} OBJECT ${sources})
    hexwright_configure(hexwright_${name})
    if(HEXWRIGHT_BUILD_FUZZERS)
      # Tracing comparisons would slow the tests that share this build several times over.
      target_compile_options(hexwright_${name} PRIVATE
        -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
    endif()
    target_sources(hexwright PRIVATE $<TARGET_OBJECTS:hexwright_${name}>)
  endif()
endfunction()

hexwright_part(shared core text hex search draw)
hexwright_part(terra terra)
hexwright_part(ti4 ti4)
hexwright_part(dorf dorf)
hexwright_part(api api)
