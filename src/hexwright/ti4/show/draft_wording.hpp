// Sentences on pools and drafts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/ti4/draft/contacts.hpp"
#include "hexwright/ti4/draft/start.hpp"
#include "hexwright/ti4/show/assessment.hpp"

namespace hexwright::ti4 {

std::string summarise(const Pool& pool, const DraftBoard& table, const SliceLimits& limits);

/// Each limit that a pool misses, each tile that it repeats, and then its risks.
std::vector<std::string> faults_of(const Pool& pool, const DraftBoard& table,
                                   const SliceLimits& limits);

/// How some picks would make a clash, or miss a house rule.
std::vector<std::string> describe_risks(const Pool& pool, const DraftBoard& table);

inline constexpr Names<5> draft_titles{"Milty", "Milty EQ", "Nucleus", "Minor factions",
                                       "Finished map"};
inline constexpr std::string_view drafted_map_note =
    "Judge a drafted map by its slices. Measures that split the equidistant systems make it look "
    "less even.";

/// The map so far. The house rules judge only the finished one.
Assessment assess(const Draft& draft);

/// The board as it is before anyone picks.
Assessment bare_board(const Offer& offer);

/// How the seats differ before anyone picks: by the board, and by the tiles that are laid first.
std::vector<std::string> unevenness_of(const Offer& offer);

/// "Ann took slice 3".
std::string describe_pick(const Draft& draft, int turn);

/// "Ann picks a slice or a seat", or that the draft is over.
std::string describe_turn(const Draft& draft);

/// "Pick 7 of 18: Bo took Sol. Cy is next."
std::string line_for_chat(const Draft& draft);

/// What another copy of a draft is to ours, and how they differ. `subject` names it: "That link".
std::string describe_copy(const Draft& theirs, const Draft& ours, const std::string& subject);

/// Each way in which a new draft is not quite what was asked for.
std::vector<std::string> notes_on(const Draft& draft, const DraftOptions& options);

/// The tiles of a pool that the sets lack; nothing if there are none.
std::optional<std::string> note_on_sets(const Pool& pool, Sets sets);

}  // namespace hexwright::ti4
