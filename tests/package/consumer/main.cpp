#include <hexwright/api/engine.hpp>
#include <hexwright/version.hpp>
#include <iostream>

int main() {
  hexwright::api::Engine engine;
  std::cout << "Hexwright " << hexwright::version << '\n'
            << engine.answer(R"({"op": "terra.score", "map": "original"})") << '\n';
}
