// A game in which people take some of the seats, and bots the others.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/bots/playtest.hpp"

namespace hexwright::terra::bots {

/// A command list ends any turn that it can, so a turn that is under way is kept apart from it.
struct Sitting {
  rules::History history;   ///< With that turn.
  std::size_t settled = 0;  ///< The deeds before it.

  [[nodiscard]] rules::History settled_history() const;
};

/// Makes the `commands` for whoever is next, one after another. Throws InputError, at `place`, for
/// one that is illegal.
Sitting after_commands(const rules::Land& land, const rules::History& history,
                       const std::vector<std::string>& commands, const text::Place& place);

/// Unless a turn is under way, the bots play until one of the `people` has a real choice.
void let_bots_reply(Sitting& sitting, const rules::Land& land, Factions people, Skill skill,
                    std::uint64_t seed);

}  // namespace hexwright::terra::bots
