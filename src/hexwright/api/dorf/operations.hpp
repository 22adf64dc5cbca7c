// Dorfromantik's operations, with their fields and formats.
#pragma once

#include <memory>
#include <vector>

#include "hexwright/api/dorf/requests.hpp"
#include "hexwright/api/operation.hpp"

namespace hexwright::api::dorf_api {

/// Those that read a board or a save, and keep it open for the next request.
Operation suggest_operation(const std::shared_ptr<OpenGame>& current);
Operation score_operation(const std::shared_ptr<OpenGame>& current);
Operation convert_operation(const std::shared_ptr<OpenGame>& current);
Operation review_operation(const std::shared_ptr<OpenGame>& current);
Operation view_operation(const std::shared_ptr<OpenGame>& current);
Operation inspect_operation(const std::shared_ptr<OpenGame>& current);

Operation simulate_operation();
Operation art_operation();

/// Those that give the new text of a board file or a game file.
std::vector<Operation> edit_operations();

}  // namespace hexwright::api::dorf_api
