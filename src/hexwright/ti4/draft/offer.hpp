// All that is settled before anyone picks. It holds the pool itself, and not only its seed, so a
// draft means the same to every version of Hexwright.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/text/error.hpp"
#include "hexwright/ti4/draft/pool.hpp"
#include "hexwright/ti4/draft/teams.hpp"

namespace hexwright::ti4 {

inline constexpr int max_faction_pool = 40;
inline constexpr std::size_t max_name_bytes = 40;

inline constexpr int max_bans = 5;

/// The players first ban factions, and the pool is then drawn from the rest.
struct BanRound {
  int bans = 0;                      ///< For each player.
  int drawn = 0;                     ///< How many join the `sure` ones.
  std::vector<const Faction*> sure;  ///< The host's choices, which nobody can ban.
};

struct Offer {
  Catalogue catalogue;
  DraftBoard table;
  Sets sets;
  std::uint64_t seed = 0;
  std::vector<std::string> players;  ///< In the order of the first round.
  Pool pool;
  std::vector<std::string> labels;  ///< One for each slice; it may be empty.
  std::vector<Candidate> factions;  ///< With a round of bans, all that may be banned too.
  BanRound ban_round;
  bool deals_factions = false;  ///< Each player gets one, and nobody picks.
  Teams teams;

  /// Whether this one of `factions` is in the pool whatever is banned.
  [[nodiscard]] bool is_sure(int faction) const;

  /// The factions of the pool, as indices, once these are banned. Where they are dealt, the players
  /// get them in this order.
  [[nodiscard]] std::vector<int> faction_pool(const std::vector<int>& banned) const;

  /// Throws InputError, at `place`, if it could not be drafted to the end.
  void check(const text::Place& place) const;

  /// Stored drafts depend on this and on `faction_pool`, so neither may change.
  [[nodiscard]] std::string digest() const;
};

/// Throws InputError at `place` for a name that is empty or too long, or that two players have.
void check_names(const std::vector<std::string>& names, const text::Place& place);

/// Whether each player can get one of these. If the Council Keleres is there with every faction
/// whose home it might take, one of those is not to be had.
bool is_enough_for(int players, const std::vector<Candidate>& factions);

/// The candidate without the homes that the sets lack; as it is, if they lack them all.
Candidate within(Candidate candidate, Sets sets);

}  // namespace hexwright::ti4
