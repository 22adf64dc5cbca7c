#include <iostream>
#include <string_view>

#include "hexwright/api/json.hpp"
#include "report.hpp"

namespace hexwright::bench {

void report(const Row& row) {
  std::cout << api::to_line({{"job", row.job},
                             {"unit", row.unit},
                             {"ours", row.ours},
                             {"baseline", row.baseline},
                             {"theirs", row.theirs},
                             {"target", row.target}})
            << '\n'
            << std::flush;
}

}  // namespace hexwright::bench

/// Runs every game's benchmarks, or those of the game named.
int main(int argc, char** argv) {
  const auto wanted = [&](std::string_view game) { return argc < 2 || game == argv[1]; };
  if (wanted("terra")) hexwright::bench::terra_benchmarks();
  if (wanted("terra") || wanted("terra-play")) hexwright::bench::terra_play_benchmarks();
  if (wanted("people")) hexwright::bench::terra_people_benchmarks();
  if (wanted("league")) hexwright::bench::terra_league_benchmarks();
  if (wanted("advice")) hexwright::bench::terra_advice_benchmarks();
  if (wanted("ti4")) hexwright::bench::ti4_benchmarks();
  if (wanted("dorf")) hexwright::bench::dorf_benchmarks();
}
