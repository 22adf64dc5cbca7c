// Deals a game, and plays it out.
#pragma once

#include <functional>
#include <vector>

#include "hexwright/search/random.hpp"
#include "hexwright/terra/bots/moves.hpp"
#include "hexwright/terra/bots/strengths.hpp"
#include "hexwright/terra/rules/referee.hpp"

namespace hexwright::terra::bots {

/// Who comes to the table.
struct Lineup {
  /// The official starting VP come from tables of so many.
  static constexpr int usual_players = 4;

  int players = usual_players;
  /// These play, in the first seats and in this order. The others are drawn.
  std::vector<rules::FactionId> factions;
  /// The factions that a group uses. They are drawn before any others, and only they count in the
  /// spread. If there are none, all do.
  Factions group;
  rules::StartVp start_vp = rules::even_start_vp();

  /// Whether every faction is drawn alike.
  [[nodiscard]] bool is_random() const {
    return factions.empty() && (group.count() == 0 || group.count() == rules::faction_count);
  }
  /// Whether it is the table that the official starting VP are for.
  [[nodiscard]] bool is_usual() const { return is_random() && players == usual_players; }

  /// Every faction that some deal seats.
  [[nodiscard]] Factions possible() const;
  /// Those that count in the spread.
  [[nodiscard]] Factions counted() const { return group.count() > 0 ? group : possible(); }
};

/// Whether no two of them have the same home.
bool can_meet(const std::vector<rules::FactionId>& factions);

/// Throws InputError if two of the factions share a home, or the map has too few homes.
void check_lineup(const rules::Land& land, const Lineup& lineup);

/// Random tiles and factions, under the league's options. The map plays no part, so that the same
/// seed deals the same game on every map.
rules::Setup deal(const Lineup& lineup, search::Random& random);

using Chooser = std::function<Move(const Game&, Seat)>;

/// Plays to the end. `deeds`, if given, gains every action.
void play_out(Game& game, const Chooser& choose, std::vector<rules::Deed>* deeds = nullptr);

}  // namespace hexwright::terra::bots
