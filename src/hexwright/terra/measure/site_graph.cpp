#include "hexwright/terra/measure/site_graph.hpp"

#include "hexwright/terra/measure/colouring.hpp"

namespace hexwright::terra {
namespace {

template <class Bits>
class SiteDescriber {
 public:
  SiteDescriber(const Colouring<Bits>& colouring, Terrain colour, SiteGraph& graph)
      : landscape_(colouring.landscape()),
        grid_(landscape_.grid),
        surroundings_(landscape_.surroundings()),
        by_spades_{colouring.plane(colour), colouring.spades_away(colour, 1),
                   colouring.spades_away(colour, 2), colouring.spades_away(colour, 3)},
        easy_(by_spades_[0] | by_spades_[1]),
        colour_(colour),
        graph_(graph) {}

  void describe_all() {
    by_spades_[0].for_each([&](Cell cell) { describe(cell); });
  }

 private:
  void describe(Cell cell) {
    const Surroundings<Bits>& near = surroundings_[cell];
    SiteGraph::Site& site = graph_.sites[near.place];
    site.hex = grid_.hex(cell);
    site.colour = colour_;
    next_trait_ = site.traits.data();
    for (const Bits& hexes : near.land) {
      for (const Bits& costing : by_spades_) add_count(hexes & costing);
    }
    add_chains(cell, near);
    const auto& place = landscape_.sites[cell];
    const double hexes = grid_.board().hexes();
    add_count(grid_.neighbours(cell) - landscape_.land);
    *next_trait_++ = static_cast<float>(place.rim);
    *next_trait_++ = static_cast<float>((1.0 * place.x * place.x + 3.0 * place.y * place.y) /
                                        (hexes * hexes * hexes));

    const Bits& beside = near.land[Nearness::beside];
    const Bits& skips = near.land[Nearness::skip_1];
    int kind = 0;
    site.link_bounds[0] = static_cast<int>(graph_.links.size());
    for (const Bits& linked :
         {beside & easy_, beside - easy_, (skips | near.land[Nearness::ship_2]) & by_spades_[0],
          skips - by_spades_[0]}) {
      linked.for_each([&](Cell other) { graph_.links.push_back(surroundings_[other].place); });
      site.link_bounds[++kind] = static_cast<int>(graph_.links.size());
    }
  }

  void add_count(const Bits& hexes) { *next_trait_++ = static_cast<float>(hexes.count()); }

  void add_easy(const Bits& hexes) {
    add_count(hexes & by_spades_[0]);
    add_count(hexes & by_spades_[1]);
  }

  /// The easy hexes that are one step or one ship from those.
  [[nodiscard]] Bits linked_to(const Bits& hexes) const {
    Bits linked = hexes;
    hexes.for_each([&](Cell cell) { linked |= landscape_.sites[cell].links; });
    return linked & easy_;
  }

  void add_chains(Cell cell, const Surroundings<Bits>& near) {
    const auto walked = [&](const Bits& hexes) { return (grid_.touching(hexes) | hexes) & easy_; };
    const Bits own = Bits::only(cell);
    const Bits two_steps = walked(walked(own));
    add_easy(two_steps - own);
    add_count(walked(two_steps) - own);
    const Bits two_links = linked_to(linked_to(own));
    add_easy(two_links - own);
    add_easy(linked_to(two_links) - own);
    add_count(linked_to(near.land[Nearness::ship_2] & by_spades_[0]) - two_links);
    add_easy(walked(near.land[Nearness::skip_1] & easy_) - own);
  }

  const Landscape<Bits>& landscape_;
  const Grid<Bits>& grid_;
  const PerCell<Surroundings<Bits>>& surroundings_;
  std::array<Bits, 4> by_spades_;
  Bits easy_;
  Terrain colour_;
  SiteGraph& graph_;
  float* next_trait_ = nullptr;
};

}  // namespace

template <class Bits>
void fill_graph(const Colouring<Bits>& colouring, SiteGraph& graph) {
  graph.board = colouring.landscape().grid.board();
  graph.sites.resize(colouring.landscape().land.count());
  graph.links.clear();
  for (const Terrain colour : colours) SiteDescriber<Bits>(colouring, colour, graph).describe_all();
}

template void fill_graph(const Colouring<Cells<2>>&, SiteGraph&);
template void fill_graph(const Colouring<Cells<4>>&, SiteGraph&);
template void fill_graph(const Colouring<WideBits>&, SiteGraph&);

SiteGraph graph_of(const Map& map) {
  return with_grid(map.board, [&](const auto& grid) {
    const auto planes = grid.planes(map.terrain);
    const Landscape landscape(grid, planes[Terrain::water], Reading::prose);
    SiteGraph graph;
    fill_graph(Colouring(landscape, planes), graph);
    return graph;
  });
}

}  // namespace hexwright::terra
