// The two players. Each plays for its own final VP, and sees only what lies on the table.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hexwright/terra/bots/appraiser.hpp"

namespace hexwright::terra::bots {

enum class Skill : std::uint8_t {
  fast,   ///< Takes the move whose position the network likes best.
  strong  ///< Plays on from the best few, with `fast` in every seat.
};
inline constexpr EnumArray<Skill, std::string_view, 2> skill_names{{"fast", "strong"}};

class Bot {
 public:
  /// `network` must outlive it.
  Bot(Skill skill, const Network& network) : skill_(skill), appraiser_(network) {}

  /// The seat must be the next to decide.
  Move choose(const Game& game, Seat seat);

 private:
  const Candidate& best_at_a_glance(const Game& game, Seat seat);
  Value look_ahead(Game game, Seat seat, const Candidate& first);

  Skill skill_;
  Appraiser appraiser_;
  std::vector<Candidate> candidates_;
};

}  // namespace hexwright::terra::bots
