// What the tests of drafts share.
#pragma once

#include "hexwright/ti4/draft/start.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {

/// Anyone who has a turn must have something to pick.
inline void pick_at_random(Draft& draft, search::Random& random) {
  while (!draft.is_over()) {
    const std::vector<Pick> open = draft.open_picks();
    ASSERT_FALSE(open.empty());
    draft.pick(random.pick(open), {});
  }
}

inline DraftOptions options_on(const char* board, DraftKind kind = DraftKind::milty) {
  return {.table = {board_named(board), kind}, .limits = {shape_of(kind).usual_limits}};
}

}  // namespace hexwright::ti4
