// The power that a new building offers its neighbours, and what the Cultists and the Shapeshifters
// make of the answers.
#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {
namespace {

enum class Outcome : std::uint8_t { taken, refused, withdrawn };

/// The builder is thanked as soon as one offer of a building is taken, and gains a power when the
/// last that counts is gone and any was refused.
void stop_counting(Game& game, Offer& offer, Outcome outcome) {
  if (!offer.counts) return;
  offer.counts = false;
  const bool any_refused = offer.rival_refused || outcome == Outcome::refused;
  bool others_count = false;
  for (Offer& other : game.offers) {
    if (other.building != offer.building) continue;
    other.counts = other.counts && outcome != Outcome::taken;
    other.rival_refused = any_refused;
    others_count = others_count || other.counts;
  }
  Player& builder = game.players[offer.from];
  if (builder.dropped) return;
  if (outcome == Outcome::taken) {
    ++(builder.faction->thanks == Thanks::token ? builder.token_offers : builder.single_steps);
  } else if (any_refused && !others_count && game.options.has(Option::cultists_power)) {
    builder.bowls.gain(1);
  }
}

void close_offer(Game& game, int index, Outcome outcome) {
  stop_counting(game, game.offers[index], outcome);
  game.offers.erase(index);
}

void take_offer(Game& game, Seat seat, int index) {
  Player& player = game.players[seat];
  const int power = leech_gain(player, game.offers[index].power);
  player.bowls.gain(power);
  player.vp -= std::max(power - 1, 0);
  lapse_offers(game, seat, index);
  close_offer(game, index, Outcome::taken);
  if (player.bowls.room() > 0) return;
  for (Offer& offer : game.offers) {
    if (offer.to == seat) stop_counting(game, offer, Outcome::withdrawn);
  }
}

}  // namespace

void make_offers(Game& game, Seat seat, Site site) {
  const Sites around = game.adjacent(site);
  ++game.buildings_made;
  for (int step = 1; step < game.seats(); ++step) {
    const Seat other = seat + step - (seat + step < game.seats() ? 0 : game.seats());
    const Player& neighbour = game.players[other];
    int power = 0;
    (around & neighbour.buildings).for_each([&](Site theirs) {
      power += neighbour.faction->power[game.building[theirs]];
    });
    if (power == 0 || neighbour.dropped) continue;
    // Only a player who has passed and never answers lets so many pile up.
    if (game.offers.full()) close_offer(game, 0, Outcome::refused);
    game.offers.push_back({.from = static_cast<std::uint8_t>(seat),
                           .to = static_cast<std::uint8_t>(other),
                           .power = static_cast<std::uint8_t>(power),
                           .building = game.buildings_made,
                           .counts = game.players[seat].faction->thanks != Thanks::nothing &&
                                     neighbour.bowls.room() > 0});
  }
}

Fault answer_offer(Game& game, Seat seat, const Action& answer) {
  Fault fault = Fault::no_such_offer;
  for (int index = 0; index < game.offers.size(); ++index) {
    const Offer& offer = game.offers[index];
    if (offer.to != seat || offer.from != answer.what<Seat>() || offer.power != answer.count()) {
      continue;
    }
    if (answer.verb() == Verb::decline) {
      close_offer(game, index, Outcome::refused);
      return Fault::none;
    }
    if (!offer.lapsed) {
      take_offer(game, seat, index);
      return Fault::none;
    }
    fault = Fault::offer_lapsed;
  }
  return fault;
}

void close_offers(Game& game, Seat seat, bool refused) {
  for (int index = game.offers.size() - 1; index >= 0; --index) {
    if (game.offers[index].to != seat) continue;
    close_offer(game, index, refused ? Outcome::refused : Outcome::withdrawn);
  }
}

void lapse_offers(Game& game, Seat seat, int before) {
  if (!game.options.has(Option::strict_leech)) return;
  for (int index = 0; index < before; ++index) {
    if (game.offers[index].to == seat) game.offers[index].lapsed = true;
  }
}

}  // namespace hexwright::terra::rules::steps
