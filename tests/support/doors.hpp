// The product's two front doors, as tests use them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/api/json.hpp"

namespace hexwright::test {

using api::Json;

/// The API's answer, which may be `{"error": ...}`.
Json ask(const Json& request);

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;
};

std::string command_path();

/// Runs the built command with these arguments and this standard input.
Outcome run_hexwright(const std::vector<std::string>& arguments, std::string_view input = {});

/// Runs a bash script with the built command first on its PATH.
Outcome run_shell(const std::string& script, std::string_view input = {});

std::string shell_quoted(const std::string& word);

}  // namespace hexwright::test
