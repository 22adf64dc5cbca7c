find_package(Threads REQUIRED)

# Its time is in the engine and on the disk, and optimising Beast fully would take minutes.
function(hexwright_server_part name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} STATIC ${sources})
  hexwright_configure(${name})
  hexwright_precompile(${name} <nlohmann/json.hpp>)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
endfunction()

hexwright_server_part(hexwright_site *.cpp)
target_link_libraries(hexwright_site PUBLIC hexwright_platform PRIVATE SQLite::SQLite3)
if(HEXWRIGHT_BUILD_FUZZERS)
  target_compile_options(hexwright_site PRIVATE -fsanitize=fuzzer-no-link)
endif()

hexwright_server_part(hexwright_server net/*.cpp)
target_link_libraries(hexwright_server PUBLIC hexwright_site Threads::Threads)
if(WIN32)
  target_link_libraries(hexwright_server PUBLIC ws2_32 mswsock)
endif()
