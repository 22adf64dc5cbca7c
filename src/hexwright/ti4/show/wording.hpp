// Sentences on what the rules and the searches found.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/draft/contacts.hpp"
#include "hexwright/ti4/draft/draft.hpp"
#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/generate/improve.hpp"
#include "hexwright/ti4/value/verdicts.hpp"

namespace hexwright::ti4 {

std::string describe(const HouseFault& fault, const Galaxy& galaxy);

/// "Sol", for a home tile.
std::string short_faction(Tile home);

/// "a supernova beside its home".
std::string describe(const Wish& wish);

/// A row of the table of measures.
struct VerdictWords {
  std::string name;
  std::string figure;
  std::string even_up_to;
  std::string meaning;
};
VerdictWords describe(const Verdict& verdict);

/// "Even under all 5 measures", or those under which it is not.
std::string summarise(const std::vector<Verdict>& verdicts);
std::string summarise(const Pool& pool, const DraftBoard& table, const SliceLimits& limits);

/// Each limit that a pool misses, each tile that it repeats, and whether it can clash.
std::vector<std::string> faults_of(const Pool& pool, const DraftBoard& table,
                                   const SliceLimits& limits);

inline constexpr Names<4> draft_titles{"Milty", "Milty EQ", "Nucleus", "Minor factions"};
inline constexpr std::string_view drafted_map_note =
    "Judge a drafted map by its slices. Measures that split the equidistant systems make it look "
    "less even.";

/// How the seats differ before anyone picks: by the board, and by the tiles that are laid first.
std::vector<std::string> unevenness_of(const Offer& offer);

/// "Ann took slice 3".
std::string describe_pick(const Draft& draft, int turn);

/// "Ann picks a slice or a seat", or that the draft is over.
std::string describe_turn(const Draft& draft);

/// What another copy of a draft is to ours, and how they differ. `subject` names it: "That link".
std::string describe_copy(const Draft& theirs, const Draft& ours, const std::string& subject);

/// Each way in which a generated map is not quite what was asked for.
std::vector<std::string> notes_on(const Generated& made);

/// What each swap does, made in order on `galaxy`.
std::vector<std::string> explain(const std::vector<Swap>& swaps, Galaxy galaxy,
                                 HouseRules house_rules);

}  // namespace hexwright::ti4
