# What every target of the project shares.

# These libraries are used as headers alone. Each gets a folder of links in the build tree, because
# Emscripten and MinGW must not see the rest of the system's headers.
set(HEXWRIGHT_THIRD_PARTY ${PROJECT_BINARY_DIR}/third_party)
file(MAKE_DIRECTORY ${HEXWRIGHT_THIRD_PARTY})
function(hexwright_use_headers)
  foreach(header IN LISTS ARGN)
    cmake_path(GET header PARENT_PATH library)
    find_path(HEXWRIGHT_${library}_INCLUDE ${header} PATHS /usr/include /usr/local/include
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${HEXWRIGHT_${library}_INCLUDE}/${library} ${HEXWRIGHT_THIRD_PARTY}/${library} SYMBOLIC)
  endforeach()
endfunction()
hexwright_use_headers(boost/version.hpp fast_float/fast_float.h fmt/format.h nlohmann/json.hpp utf8cpp/utf8.h)

# Without unity files, reading the libraries' headers anew for each source takes half of the build.
function(hexwright_precompile target)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()

function(hexwright_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
  target_include_directories(${target} SYSTEM PRIVATE ${HEXWRIGHT_THIRD_PARTY})
  hexwright_precompile(${target}
    <algorithm> <array> <cmath> <functional> <map> <memory> <numeric> <optional> <set> <span> <string>
    <vector> <fmt/format.h>)
  if(NOT HEXWRIGHT_LINK_FMT)
    target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
  endif()
  target_compile_options(${target} PRIVATE
    -ffp-contract=off # A fused multiply-add rounds differently, and a seed must not.
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # False alarms in g++ 12.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations> # Raised inside libstdc++ 12 by std::stable_sort.
    $<$<BOOL:${HEXWRIGHT_WARNINGS_ARE_ERRORS}>:-Werror>)
  if(EMSCRIPTEN)
    # An object built without -fwasm-exceptions still links, then skips destructors in silence.
    target_compile_options(${target} PRIVATE -fwasm-exceptions -msimd128)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE -march=x86-64-v2) # Bitboards need popcnt.
  endif()
endfunction()
