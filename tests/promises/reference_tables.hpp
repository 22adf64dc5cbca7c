// The docs' tables, from the engine's declarations.
#pragma once

#include <string>
#include <string_view>

namespace hexwright::test {

std::string fields_page();
std::string common_answers_page();
std::string answers_page(std::string_view game);

}  // namespace hexwright::test
