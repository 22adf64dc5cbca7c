#include <hexwright/api/engine.hpp>
#include <hexwright/version.hpp>
#include <iostream>
#include <string>

int main() {
  hexwright::api::Engine engine;
  std::cout << "Hexwright " << hexwright::version << '\n';
  for (std::string request; std::getline(std::cin, request);) {
    std::cout << engine.answer(request) << '\n';
  }
}
