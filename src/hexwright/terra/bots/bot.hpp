// The players. Each plays for its lead over the mean of its rivals' final VP, and sees only
// what lies on the table.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hexwright/search/random.hpp"
#include "hexwright/terra/bots/ranker.hpp"

namespace hexwright::terra::bots {

enum class Skill : std::uint8_t {
  fast,    ///< Takes a second look at the few moves that the network likes best.
  strong,  ///< Searches.
  easy     ///< Takes any move that looks good at a glance. It is a rival for a beginner.
};
inline constexpr EnumArray<Skill, std::string_view, 3> skill_names{{"fast", "strong", "easy"}};

/// How much thought a bot gives to each decision. It counts estimates and not time, so that a seed
/// gives the same game on every machine.
struct Effort {
  Look look = Look::careful;
  Breadth weighed;     ///< The moves whose effect on the rivals is counted.
  Breadth followed;    ///< The turns after which the player's next is tried too.
  Breadth opened;      ///< The choices at set-up after which the rest of it is played.
  int search = 0;      ///< The estimates that a search may make. It takes the place of those two.
  Value hopeless = 0;  ///< A search gives up a first move that falls so far behind.
  int endgame = 0;     ///< The positions that an exact ending may take.
  /// Moves that are closer than this count as about equal, and the seed chooses between them.
  Value doubt = 0;
  Value doubt_at_setup = 0;
  /// In percent: what a later estimate counts beside the one before, and that in the last round.
  int trust = 50;
  int last_trust = 80;
};

Effort effort_of(Skill skill);

/// Plays any of the seats of one game.
class Bot {
 public:
  /// `network` must outlive it.
  Bot(const Effort& effort, const Network& network, std::uint64_t seed)
      : effort_(effort), ranker_(network), random_(seed) {}
  Bot(Skill skill, const Network& network, std::uint64_t seed)
      : Bot(effort_of(skill), network, seed) {}

  /// The decisions that got the bot's closest look, the best first. The seat must be the next to
  /// decide. Only the differences between their worths mean anything.
  const std::vector<Candidate>& rank(const Game& game, Seat seat);

  Move choose(const Game& game, Seat seat);

 private:
  void keep_contenders(Breadth breadth);
  void play_out_setup(const Game& game, Seat seat);
  void follow_through(const Game& game, Seat seat);

  Effort effort_;
  Ranker ranker_;
  search::Random random_;
  std::vector<Candidate> ranked_;
};

}  // namespace hexwright::terra::bots
