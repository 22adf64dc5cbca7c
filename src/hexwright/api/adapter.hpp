// How a game offers itself to the API.
//
// An answer is an object. Besides its own fields it may have these, which both front doors know:
//   output    the result in the `format` that the request asked for
//   results   a list of like things, which the command line prints one a line as JSON
//   warnings  sentences for the user; the dispatcher adds an empty list where there is none
//   legal     false when a result was given although it breaks a hard rule (exit code 1)
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "hexwright/api/long_work.hpp"
#include "hexwright/core/lists.hpp"

namespace hexwright::api {

struct Operation {
  std::string_view name;     ///< Such as "terra.score".
  std::string_view summary;  ///< One line, as the command's help shows it.
  Fields fields;             ///< Besides `op`, `format` and `colour`.
  /// What `output` can be; the first is the command's default.
  std::vector<std::string_view> formats;
  std::function<Json(const Request&)> run;

  [[nodiscard]] bool is_long_work() const { return run.target<LongWork>() != nullptr; }

  /// With those that all long work has.
  [[nodiscard]] Fields all_fields() const {
    return is_long_work() ? fields + Fields{part_field, tallies_field} : fields;
  }
};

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
