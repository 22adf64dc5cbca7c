find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS dorf_tuner/*.cpp)
add_executable(dorf_tuner ${sources})
hexwright_configure(dorf_tuner)
target_include_directories(dorf_tuner PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(dorf_tuner PRIVATE hexwright CLI11::CLI11 Threads::Threads)

add_test(NAME tools.dorf_tuner COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/dorf_tuner/test.sh
         $<TARGET_FILE:dorf_tuner>)
