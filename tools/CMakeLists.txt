find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS dorf_tuner/*.cpp)
add_executable(dorf_tuner ${sources})
hexwright_configure(dorf_tuner)
target_include_directories(dorf_tuner PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(dorf_tuner PRIVATE hexwright CLI11::CLI11 Threads::Threads)

add_test(NAME tools.dorf_tuner COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/dorf_tuner/test.sh
         $<TARGET_FILE:dorf_tuner>)

file(GLOB sources CONFIGURE_DEPENDS terra_trainer/*.cpp)
add_executable(terra_trainer ${sources})
hexwright_configure(terra_trainer)
target_include_directories(terra_trainer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# Without these two, square roots and comparisons keep the learner's loops from being vectorised.
target_compile_options(terra_trainer PRIVATE -fno-math-errno -fno-trapping-math)
target_link_libraries(terra_trainer PRIVATE hexwright CLI11::CLI11 Threads::Threads)

add_test(NAME tools.terra_trainer COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/terra_trainer/test.sh
         $<TARGET_FILE:terra_trainer>)

file(GLOB sources CONFIGURE_DEPENDS terra_shifts/*.cpp)
add_executable(terra_shifts ${sources})
hexwright_configure(terra_shifts)
target_include_directories(terra_shifts PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(terra_shifts PRIVATE hexwright CLI11::CLI11 Threads::Threads)

add_test(NAME tools.terra_shifts COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/terra_shifts/test.sh
         $<TARGET_FILE:terra_shifts>)
