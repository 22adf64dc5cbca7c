// Sentences on what the rules and the searches found on a map.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/generate/improve.hpp"
#include "hexwright/ti4/value/verdicts.hpp"

namespace hexwright::ti4 {

std::string describe(const HouseFault& fault, const Galaxy& galaxy);

/// "Sol", for a home tile.
std::string short_faction(Tile home);

/// What a request calls the faction with this home: "sol", "keleresm", or an own tile's number.
std::string faction_id(Tile home);

/// "a supernova beside its home".
std::string describe(const Wish& wish);
std::vector<std::string> describe_wishes(const Faction& faction);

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

/// Whether the seats are even, in one plain sentence.
std::string headline(const Worth& gaps);

/// How a map was made, and then each note, indented.
std::vector<std::string> remarks_on(const Recipe& recipe, const std::vector<std::string>& notes);

/// Nothing where a template has the counts of its board, or no known board.
std::optional<std::string> note_on_counts(const Template& plan);

/// The numbered list of a repair's swaps, from what `explain` says of them.
std::vector<std::string> remarks_on_swaps(const std::vector<std::string>& explanations);

/// Each way in which a generated map is not quite what was asked for.
std::vector<std::string> notes_on(const Generated& made);

/// What each swap does, made in order on `galaxy`.
std::vector<std::string> explain(const std::vector<Swap>& swaps, Galaxy galaxy,
                                 HouseRules house_rules);

}  // namespace hexwright::ti4
