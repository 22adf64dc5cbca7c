// The requests under tests/requests, with today's answers.
#pragma once

#include <string>
#include <vector>

#include "hexwright/core/digest.hpp"
#include "support/doors.hpp"
#include "support/golden.hpp"

namespace hexwright::test {

struct Exchange {
  std::string request;  ///< Not always JSON.
  std::string answer;
};

inline const std::vector<std::string> request_files{"general", "terra", "ti4", "dorf"};

/// One engine answers them all, in order.
std::vector<Exchange> answer_all(const std::vector<std::string>& requests);

std::vector<std::string> requests_in(const std::string& file);

}  // namespace hexwright::test
