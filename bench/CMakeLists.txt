# The games' benchmarks time the product beside the tests' plain reference scorers, which are
# headers under tests/.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hexwright_bench EXCLUDE_FROM_ALL ${sources})
hexwright_configure(hexwright_bench)
target_link_libraries(hexwright_bench PRIVATE hexwright_test_support)

# pagmo is LGPL, and is linked into nothing else.
find_library(HEXWRIGHT_PAGMO pagmo)
if(HEXWRIGHT_PAGMO)
  target_link_libraries(hexwright_bench PRIVATE ${HEXWRIGHT_PAGMO} boost_serialization)
  target_compile_definitions(hexwright_bench PRIVATE HEXWRIGHT_HAS_PAGMO)
endif()
