// Deals a game, and plays it out.
#pragma once

#include <functional>
#include <vector>

#include "hexwright/search/random.hpp"
#include "hexwright/terra/bots/moves.hpp"
#include "hexwright/terra/rules/referee.hpp"

namespace hexwright::terra::bots {

/// Who comes to the table.
struct Lineup {
  int players = 4;
  /// These play, in the first seats and in this order. The others are drawn.
  std::vector<rules::FactionId> factions;
  rules::StartVp start_vp = rules::even_start_vp();
};

/// Throws InputError if two of the factions share a home, or the map has too few homes.
void check_lineup(const rules::Land& land, const Lineup& lineup);

/// Random tiles and factions, under the league's options. The map plays no part, so that the same
/// seed deals the same game on every map.
rules::Setup deal(const Lineup& lineup, search::Random& random);

using Chooser = std::function<Move(const Game&, Seat)>;

/// Plays to the end. `deeds`, if given, gains every action.
void play_out(Game& game, const Chooser& choose, std::vector<rules::Deed>* deeds = nullptr);

}  // namespace hexwright::terra::bots
