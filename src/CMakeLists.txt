add_library(hexwright STATIC)
add_library(Hexwright::hexwright ALIAS hexwright)
target_compile_features(hexwright PUBLIC cxx_std_20)
target_include_directories(hexwright PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(hexwright PROPERTIES LINKER_LANGUAGE CXX)
if(HEXWRIGHT_LINK_FMT)
  target_link_libraries(hexwright PUBLIC fmt)
endif()

# A target for each part, so that a unity build joins only the files of one.
function(hexwright_part name)
  list(TRANSFORM ARGN REPLACE "(.+)" "hexwright/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(sources)
    add_library(hexwright_${name} OBJECT ${sources})
    hexwright_configure(hexwright_${name})
    if(NOT EMSCRIPTEN)
      # So that the library can be linked into a shared one. Nothing can then replace a function of
      # ours, and saying so lets the compiler inline as it does without -fPIC.
      set_target_properties(hexwright_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
      target_compile_options(hexwright_${name} PRIVATE -fno-semantic-interposition)
    endif()
    if(HEXWRIGHT_BUILD_FUZZERS)
      # Tracing comparisons would slow the tests that share this build several times over.
      target_compile_options(hexwright_${name} PRIVATE
        -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
    endif()
    target_sources(hexwright PRIVATE $<TARGET_OBJECTS:hexwright_${name}>)
  endif()
endfunction()

hexwright_part(shared core text hex search draw)
hexwright_part(terra terra/board terra/measure terra/paper terra/design)
hexwright_part(terra_rules terra/rules)
hexwright_part(terra_bots terra/bots)
hexwright_part(ti4 ti4/board ti4/tiles ti4/value ti4/generate ti4/draft)
hexwright_part(dorf dorf/rules dorf/odds dorf/advice dorf/analysis dorf/formats)
hexwright_part(words terra/formats terra/show ti4/formats ti4/show dorf/show)
hexwright_part(api api)
hexwright_precompile(hexwright_api <nlohmann/json.hpp>)

# These are half of the code, and no search runs through them. Optimising them for speed would
# double their build and their share of the page.
foreach(part IN ITEMS words api)
  target_compile_options(hexwright_${part} PRIVATE $<$<CONFIG:Release>:-Os> $<$<CONFIG:Sanitize>:-O0>)
endforeach()

# Sanitized, this one dense loop would be most of the tests' time. Its indices are still checked.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set_source_files_properties(hexwright/terra/design/map_network.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()
