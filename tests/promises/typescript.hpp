// The page's types, from the engine's declarations.
#pragma once

#include <string>
#include <string_view>

namespace hexwright::test {

/// The fields of every request, with their ranges, choices and defaults.
std::string request_types();

/// The records that the answers of all games may use.
std::string common_answer_types();

std::string answer_types(std::string_view game);

}  // namespace hexwright::test
