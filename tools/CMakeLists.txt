find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

# Each folder is one program, with a test of its own.
foreach(tool IN ITEMS dorf_tuner terra_trainer terra_shifts)
  file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp)
  add_executable(${tool} ${sources})
  hexwright_configure(${tool})
  target_include_directories(${tool} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${tool} PRIVATE hexwright CLI11::CLI11 Threads::Threads)
  add_test(NAME tools.${tool} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${tool}/test.sh $<TARGET_FILE:${tool}>)
endforeach()

# Without these two, square roots and comparisons keep the learner's loops from being vectorised.
target_compile_options(terra_trainer PRIVATE -fno-math-errno -fno-trapping-math)
