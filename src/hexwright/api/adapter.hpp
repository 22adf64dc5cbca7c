// How a game offers itself to the API.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "hexwright/api/operation.hpp"

namespace hexwright::api {

struct Adapter {
  std::string_view game;       ///< Such as "terra": the start of its operations' names.
  std::string_view file_kind;  ///< Such as "a Terra Mystica map".
  /// Whether this game can read the file, so that another game given it can say whose it is. May
  /// throw InputError for no.
  std::function<bool(const text::Source&)> recognises;
  /// Whatever these capture lives as long as the engine, which is how a game caches slow work.
  std::vector<Operation> operations;
};

Adapter terra_adapter();
Adapter ti4_adapter();
Adapter dorf_adapter();

}  // namespace hexwright::api
