find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(hexwright_test_support STATIC ${support_sources})
hexwright_configure(hexwright_test_support)
target_include_directories(hexwright_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(hexwright_test_support PRIVATE
  HEXWRIGHT_COMMAND="$<TARGET_FILE:hexwright_cli>" HEXWRIGHT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(hexwright_test_support PUBLIC hexwright GTest::gmock rapidcheck)
add_dependencies(hexwright_test_support hexwright_cli)

# One program for each folder.
foreach(suite IN ITEMS shared promises terra ti4 dorf server)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  add_executable(${suite}_tests ${sources})
  hexwright_configure(${suite}_tests)
  target_compile_options(${suite}_tests PRIVATE -O0) # Compiling tests takes longer than running them.
  target_link_libraries(${suite}_tests PRIVATE hexwright_test_support GTest::gmock_main)
  gtest_discover_tests(${suite}_tests TEST_PREFIX ${suite}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()
target_link_libraries(server_tests PRIVATE hexwright_site)

if(HEXWRIGHT_BUILD_FUZZERS)
  add_executable(hexwright_fuzzer fuzz/fuzzer.cpp)
  hexwright_configure(hexwright_fuzzer)
  target_include_directories(hexwright_fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(hexwright_fuzzer PRIVATE hexwright_site)
  target_link_options(hexwright_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
