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
hexwright_part(terra terra/board terra/measure terra/formats terra/paper terra/design terra/show)
hexwright_part(terra_rules terra/rules)
hexwright_part(terra_bots terra/bots)
hexwright_part(ti4 ti4)
hexwright_part(dorf dorf)
hexwright_part(api api)
hexwright_precompile(hexwright_api <nlohmann/json.hpp>)
