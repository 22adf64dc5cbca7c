# Compiles the game facts into the library. data/ti4/systems.json becomes the string
# hexwright::embedded::ti4_systems_json, in the header embedded/ti4_systems_json.hpp.
# A *.network file is binary, so its bytes are written as escapes.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data
     ${PROJECT_SOURCE_DIR}/data/*)
foreach(data_file IN LISTS data_files)
  set(path ${PROJECT_SOURCE_DIR}/data/${data_file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  string(MAKE_C_IDENTIFIER ${data_file} name)
  if(data_file MATCHES "\\.network$")
    file(READ ${path} content HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" content "${content}")
    set(literal "\"${content}\"")
  else()
    file(READ ${path} content)
    set(literal "R\"embedded(${content})embedded\"")
  endif()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace hexwright::embedded {
inline constexpr char @name@_bytes[] = @literal@;
inline constexpr std::string_view @name@{@name@_bytes, sizeof @name@_bytes - 1};
}
]])
endforeach()
