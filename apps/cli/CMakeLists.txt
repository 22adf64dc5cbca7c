file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(hexwright_cli ${sources})
hexwright_configure(hexwright_cli)
hexwright_precompile(hexwright_cli <nlohmann/json.hpp>)
# Its time is all in the engine, and optimising it fully would double the time to compile it.
target_compile_options(hexwright_cli PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
set_target_properties(hexwright_cli PROPERTIES OUTPUT_NAME hexwright)
target_link_libraries(hexwright_cli PRIVATE hexwright_server qrcodegen)
