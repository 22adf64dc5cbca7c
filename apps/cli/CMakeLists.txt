find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(hexwright_cli ${sources})
hexwright_configure(hexwright_cli)
hexwright_precompile(hexwright_cli <nlohmann/json.hpp>)
target_compile_options(hexwright_cli PRIVATE $<$<CONFIG:Sanitize>:-O0>) # Its time is all in the engine.
set_target_properties(hexwright_cli PROPERTIES OUTPUT_NAME hexwright)
target_include_directories(hexwright_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(hexwright_cli PRIVATE hexwright CLI11::CLI11 Threads::Threads)
