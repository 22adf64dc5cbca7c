// A whole game as a randomised trial: where two moves are nearly as good, a coin chooses.
#pragma once

#include <Eigen/Core>
#include <map>
#include <vector>

#include "dorf_tuner/deck.hpp"
#include "hexwright/dorf/advice/appraiser.hpp"

namespace hexwright::dorf::tuner {

/// A number for each of the weights on which a move's loss depends linearly.
using Vector = Eigen::VectorXd;
inline constexpr int vector_size = 2 * outline_count + detail_count + Network::second_width + 1;

Network shifted(Network network, const Vector& shift);

/// Adds `sign` times the gradient of a move's loss.
void add_loss_gradient(Vector& gradient, double sign, const Network& network, Appraiser& appraiser,
                       const Move& move);

inline constexpr int moves_in_a_leg = 10;
inline constexpr int legs_in_a_game = 120;

struct Exploration {
  Vector gradient;           ///< How `gap` depends on the weights.
  double gap = 0;            ///< The second move's loss minus the best one's, in tiles.
  bool took_second = false;  ///< What the coin chose.
  int leg = 0;
};

/// How a game stands, in tiles, less the luck of the tiles dealt so far.
struct Checkpoint {
  double lost = 0;      ///< If it ended here.
  double expected = 0;  ///< In the end, by the network's costs.
};

/// The usual loss of each form's best move, which is the luck of being dealt it.
class Baseline {
 public:
  [[nodiscard]] double of(const Tile& form) const;
  void learn(const Tile& form, double loss);

 private:
  struct Mean {
    double loss = 0;
    int count = 0;
  };
  std::map<Tile, Mean> means_;
};

struct Episode {
  std::vector<Exploration> explorations;
  std::vector<Checkpoint> checkpoints;  ///< Before each leg, and after the last.
  std::vector<std::pair<Tile, double>> best_losses;
  int perfect = 0;
};

Episode play_episode(const Network& network, const Deck& deck, const Baseline& baseline,
                     std::uint64_t seed);

}  // namespace hexwright::dorf::tuner
