// Makes the weights in data/dorf/. Each stage reads weights on standard input and writes them on
// standard output, so stages chain with pipes. The same arguments give the same weights.
#include <fmt/format.h>

#include <iostream>
#include <iterator>
#include <map>
#include <stdexcept>
#include <string>

#include "dorf_tuner/stages.hpp"
#include "hexwright/dorf/simulation.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf::tuner {
namespace {

constexpr const char* usage = R"(Usage: dorf_tuner STAGE [NAME=VALUE...] < WEIGHTS > WEIGHTS

  start    moves=60000                      First weights; reads none
  learn    moves=1000000 rate=0.001         Self-play
           horizon=500 ruin=TILES           ruin=64 is careful, and about 1 is bold
  trim     games=4000 length=1000 known=1   Whole games
  measure  games=200 length=1000 known=1    Prints the perfect share

Every stage takes seed=1.
)";

class Settings {
 public:
  explicit Settings(const std::vector<std::string>& words) {
    for (const std::string& word : words) {
      const std::size_t equals = word.find('=');
      const auto value = text::parse_decimal(word.substr(equals + 1));
      if (!value || *value < 0 || *value > 2e9) {
        throw std::invalid_argument(word + " is not NAME=NUMBER");
      }
      values_[word.substr(0, equals)] = *value;
    }
  }

  double take(const std::string& name, double otherwise) {
    const auto given = values_.extract(name);
    return given ? given.mapped() : otherwise;
  }
  int take_count(const std::string& name, int otherwise) {
    return static_cast<int>(take(name, otherwise));
  }

  /// Call it before the slow work.
  void refuse_the_rest() const {
    if (!values_.empty()) {
      throw std::invalid_argument("this stage has no " + values_.begin()->first);
    }
  }

 private:
  std::map<std::string, double> values_;
};

Network weights_on_input() {
  return read_network(std::string(std::istreambuf_iterator<char>(std::cin), {}));
}

std::string measure(const Network& network, const TrialSettings& settings, search::Random& random) {
  const Odds odds;
  std::vector<double> shares;
  std::vector<double> early_shares;
  std::vector<double> ruined;
  for (int game = 0; game < settings.games; ++game) {
    const Trial trial = play_trial(network, odds, settings, random.next());
    shares.push_back(trial.share);
    early_shares.push_back(trial.early_share);
    ruined.push_back(trial.ruined);
  }
  const Estimate share = estimate_of(shares);
  return fmt::format("share {:.2f}% ± {:.2f}; a quarter of the way {:.1f}%; ruined {:.1f}\n",
                     share.mean, share.standard_error.value_or(0), estimate_of(early_shares).mean,
                     estimate_of(ruined).mean);
}

std::string run_stage(const std::string& stage, Settings settings) {
  search::Random random(settings.take_count("seed", 1));
  if (stage == "start") {
    const int moves = settings.take_count("moves", 60'000);
    settings.refuse_the_rest();
    return write_network(imitate_guesses(moves, random));
  }
  if (stage == "learn") {
    Network network = weights_on_input();
    network.ruin[0] = static_cast<float>(settings.take("ruin", network.ruin[0]));
    const LearningSettings learning{settings.take_count("moves", 1'000'000),
                                    settings.take("rate", 0.001), settings.take("horizon", 500)};
    settings.refuse_the_rest();
    return write_network(learn_from_self_play(network, learning, random));
  }
  if (stage != "trim" && stage != "measure") throw std::invalid_argument("name a stage");
  const TrialSettings trials{
      std::max(settings.take_count("games", stage == "trim" ? 4'000 : 200), 1),
      std::max(settings.take_count("length", 1'000), 4),
      std::clamp(settings.take_count("known", 1), 1, 3)};
  settings.refuse_the_rest();
  const Network network = weights_on_input();
  return stage == "trim" ? write_network(trim_on_whole_games(network, trials, random))
                         : measure(network, trials, random);
}

}  // namespace
}  // namespace hexwright::dorf::tuner

int main(int argc, char** argv) {
  namespace tuner = hexwright::dorf::tuner;
  try {
    const std::vector<std::string> words(argv + std::min(argc, 2), argv + argc);
    std::cout << tuner::run_stage(argc > 1 ? argv[1] : "", tuner::Settings(words));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "dorf_tuner: " << error.what() << "\n\n" << tuner::usage;
    return 2;
  }
}
