#pragma once

#include <string_view>
#include <vector>

#include "hexwright/api/adapter.hpp"

namespace hexwright::api {

/// The engine, for callers inside the project that hold JSON values and want exceptions.
class Dispatcher {
 public:
  Dispatcher();

  /// Throws InputError for a bad request.
  Json answer(const Json& fields, const search::Observer& observer = {});

  /// Throws InputError for an unknown name.
  [[nodiscard]] const Operation& operation(std::string_view name) const;

 private:
  [[nodiscard]] Json about() const;
  void reject_other_games_file(std::string_view operation, const Request& request,
                               const text::Place& place) const;

  std::vector<Adapter> adapters_;
};

}  // namespace hexwright::api
