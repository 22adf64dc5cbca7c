// Dorfromantik's operations, one function each.
#pragma once

#include "hexwright/api/dorf/requests.hpp"
#include "hexwright/api/long_work.hpp"

namespace hexwright::api::dorf_api {

// On a board or a save.
Json suggest(const Request& request, OpenGame& current);
Json inspect(const Request& request, OpenGame& current);
Json score(const Request& request, OpenGame& current);
Json convert(const Request& request, OpenGame& current);
Json view(const Request& request, OpenGame& current);
Json review(const Request& request, OpenGame& current);

/// A game's row ends with its number, which a tally does not keep for one that was cut short.
Numbers numbered(int game, Numbers row);
/// By game, without those numbers.
std::map<int, Numbers> rows_to_show(const Tally& tally);

LongWork simulate();
/// Its job where the request has a deal.
std::unique_ptr<Job> simulate_deals(const Request& request);

// These give the new text of a board file or a game file, as `board`.
Json new_board(const Request& request);
Json place(const Request& request);
Json remove(const Request& request);
Json set_quest(const Request& request);
Json set_game(const Request& request);

}  // namespace hexwright::api::dorf_api
