#include "hexwright/terra/bots/appraiser.hpp"

#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

int vp_after_scoring(const Game& game, Seat seat) {
  const Player& player = game.players[seat];
  if (player.finished) return player.vp;
  int vp = banked_vp(game, seat);
  for (const rules::Track track : rules::all_tracks) {
    if (!player.tracks_scored.has(track)) vp += rules::track_vp(game, seat, track);
  }
  if (!player.network_scored) vp += rules::network_vp(game, seat);
  if (!player.tile_scored && game.final_tile) vp += rules::final_tile_vp(game, seat);
  return vp;
}

}  // namespace

Value Appraiser::final_vp(const Game& game, Seat seat) {
  ++count_;
  if (game.phase > rules::Phase::turns) return vp_after_scoring(game, seat) * one_vp;
  return banked_vp(game, seat) * one_vp +
         network_->estimate(describe(game, seat), accumulators_[seat]);
}

Value Appraiser::rivals_vp(const Game& game, Seat seat) {
  Value sum = 0;
  for (Seat other = 0; other < game.seats(); ++other) {
    if (other != seat) sum += final_vp(game, other);
  }
  return sum / (game.seats() - 1);
}

}  // namespace hexwright::terra::bots
