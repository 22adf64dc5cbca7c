// A slice as pools and drafts both show it.
#pragma once

#include <string>

#include "hexwright/api/members.hpp"
#include "hexwright/ti4/draft/slices.hpp"

namespace hexwright::api::ti4_api {

struct ShownSlice {
  ti4::Slice tiles;
  ti4::DraftKind kind{};
  int number = 0;  ///< From 1.
  std::string label;
  bool has_view = false;
};

void slice_members(Members<ShownSlice> m);

}  // namespace hexwright::api::ti4_api
