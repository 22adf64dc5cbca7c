#include "hexwright/terra/bots/tree_search.hpp"

#include <algorithm>
#include <memory>

#include "hexwright/terra/bots/guesses.hpp"

namespace hexwright::terra::bots {
namespace {

constexpr Breadth later_moves{3, 5 * one_vp / 4};
/// A move that has had n visits gets the next if it is within about this / (n + 1) of the best.
constexpr Value curiosity = 2 * one_vp;

struct Node;

struct Edge {
  Candidate candidate;
  std::unique_ptr<Node> next;
  int visits = 0;
  bool is_spent = false;  ///< Every line after it has been played to the end of the game.
};

struct Node {
  Game game;
  std::vector<Edge> edges;  ///< None at the end of the game.
  Value worth = 0;
};

class Tree {
 public:
  Tree(Seat seat, const Effort& effort, Ranker& ranker)
      : seat_(seat), effort_(effort), ranker_(ranker), guesses_(ranker) {}

  /// Adds one node below the edge, and corrects its worth.
  void visit(const Game& game, Edge& edge) {
    ++edge.visits;
    if (edge.next) {
      visit(*edge.next);
    } else {
      edge.next = expand(game, edge.candidate.move);
    }
    const Node& next = *edge.next;
    edge.is_spent = std::all_of(next.edges.begin(), next.edges.end(),
                                [](const Edge& each) { return each.is_spent; });
    const int trust = game.round == rules::last_round ? effort_.last_trust : effort_.trust;
    Candidate& candidate = edge.candidate;
    candidate.hindsight = (next.worth - candidate.vp + candidate.rivals) * trust / 100;
  }

 private:
  std::unique_ptr<Node> expand(const Game& from, const Move& move) {
    auto node = std::make_unique<Node>(Node{from});
    Game& game = node->game;
    make_move(game, seat_, move);
    while (const std::optional<Seat> next = rules::come_to_decision(game)) {
      const bool is_small =
          !game.offers.empty() || game.current != seat_ || game.phase == rules::Phase::income;
      if (*next != seat_ || is_small) {
        guesses_.play(game, *next);
        continue;
      }
      ranker_.glance(game, seat_);
      const int count = ranker_.contenders(later_moves);
      ranker_.weigh_rivals(game, seat_, 1);
      for (int index = 0; index < count; ++index) {
        node->edges.push_back({ranker_.candidates[index]});
      }
      node->worth = node->edges.front().candidate.worth();
      return node;
    }
    node->worth =
        ranker_.appraiser.final_vp(game, seat_) - ranker_.appraiser.rivals_vp(game, seat_);
    return node;
  }

  void visit(Node& node) {
    Edge* chosen = nullptr;
    const auto promise = [](const Edge& edge) {
      return edge.candidate.worth() + curiosity / (edge.visits + 1);
    };
    for (Edge& edge : node.edges) {
      if (!edge.is_spent && (chosen == nullptr || promise(edge) > promise(*chosen))) chosen = &edge;
    }
    if (chosen == nullptr) return;
    visit(node.game, *chosen);
    node.worth = node.edges.front().candidate.worth();
    for (const Edge& edge : node.edges) node.worth = std::max(node.worth, edge.candidate.worth());
  }

  Seat seat_;
  const Effort& effort_;
  Ranker& ranker_;
  Guesses guesses_;
};

}  // namespace

void search_tree(const Game& game, Seat seat, const Effort& effort, Ranker& ranker,
                 std::vector<Candidate>& candidates) {
  constexpr int share_for_an_answer = 6;
  const int budget = concerns_rivals(game) ? effort.search : effort.search / share_for_an_answer;
  std::vector<Edge> edges;
  edges.reserve(candidates.size());
  for (const Candidate& each : candidates) edges.push_back({each});
  const auto is_better = [](const Edge& a, const Edge& b) {
    return a.candidate.worth() > b.candidate.worth();
  };

  Tree tree(seat, effort, ranker);
  const std::int64_t start = ranker.appraiser.count();
  constexpr int heats = 3;
  auto running = std::ssize(edges);
  for (int heat = 1; heat <= heats && running > 1; ++heat) {
    for (bool grows = true; grows && ranker.appraiser.count() - start < budget * heat / heats;) {
      grows = false;
      for (auto edge = edges.begin(); edge != edges.begin() + running; ++edge) {
        if (edge->is_spent) continue;
        tree.visit(game, *edge);
        grows = true;
      }
    }
    std::stable_sort(edges.begin(), edges.begin() + running, is_better);
    if (heat == heats) break;
    running = std::max<std::ptrdiff_t>((running + 1) / 2, 2);
    while (edges[running - 1].candidate.worth() < edges[0].candidate.worth() - effort.hopeless) {
      --running;
    }
  }
  // One that was given up stays behind, however the others' worth has fallen since.
  for (std::size_t index = 0; index < edges.size(); ++index) {
    Candidate& each = candidates[index] = edges[index].candidate;
    if (index > 0) each.hindsight -= std::max(each.worth() - candidates[index - 1].worth(), 0);
    if (std::ssize(edges) > running && index == static_cast<std::size_t>(running)) {
      each.hindsight -= std::max(each.worth() - candidates[0].worth() + effort.doubt_at_setup, 0);
    }
  }
}

}  // namespace hexwright::terra::bots
