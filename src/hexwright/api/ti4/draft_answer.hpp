#pragma once

#include <optional>
#include <string>

#include "hexwright/api/ti4/map_answer.hpp"
#include "hexwright/ti4/draft/draft.hpp"

namespace hexwright::api::ti4_api {

struct DraftComparison {
  ti4::Relation relation{};
  std::string summary;
};

struct DraftMap : MapResult {
  std::vector<std::string> warnings;  ///< With what the request's format loses of it.
};

struct DraftResult {
  ti4::Draft draft;
  DraftMap so_far;
  bool has_view = false;
  std::optional<DraftComparison> comparison;
};

void draft_members(Members<DraftResult> m);

}  // namespace hexwright::api::ti4_api
