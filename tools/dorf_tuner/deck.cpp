#include "dorf_tuner/deck.hpp"

#include <algorithm>
#include <array>

#include "hexwright/dorf/odds/classic_mix.hpp"

namespace hexwright::dorf::tuner {

Deck::Deck(search::Random& random) {
  constexpr std::array factors{0.25, 0.5, 1.0, 2.0, 4.0};
  std::vector<std::pair<Terrain, double>> favours;
  for (const Terrain terrain :
       {Terrain::forest, Terrain::ranch, Terrain::dwelling, Terrain::water, Terrain::train}) {
    favours.emplace_back(terrain, random.pick(factors));
  }
  while (tiles_.size() < 20'000) {
    const Tile tile = draw_classic_tile(random);
    double copies = 1;
    for (const auto& [terrain, factor] : favours) {
      if (std::count(tile.edges.begin(), tile.edges.end(), terrain) > 0) copies *= factor;
    }
    tiles_.insert(tiles_.end(), static_cast<std::size_t>(copies + random.unit()), tile);
  }
  FormCounts seen;
  for (int i = 0; i < 300; ++i) ++seen[draw(random).form()];
  odds_.learn(seen);
}

Tile Deck::draw(search::Random& random) const {
  return tiles_.empty() ? draw_classic_tile(random) : random.pick(tiles_);
}

std::vector<Deck> make_decks(int other_mixes, search::Random& random) {
  std::vector<Deck> decks(other_mixes == 0 ? 1 : 0);
  while (std::ssize(decks) < other_mixes) decks.emplace_back(random);
  return decks;
}

}  // namespace hexwright::dorf::tuner
