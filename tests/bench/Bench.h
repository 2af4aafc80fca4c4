#pragma once

#include <QJsonObject>

#include <functional>

namespace lapidary::bench {

/// Each runs the production code, throws if a result is wrong, and returns its figures.
QJsonObject light(int& argc, char** argv);
QJsonObject mesh(int& argc, char** argv);
QJsonObject facets(int& argc, char** argv);
QJsonObject flight(int& argc, char** argv);
QJsonObject rules(int& argc, char** argv);
QJsonObject autosave(int& argc, char** argv);

/// The processor time of one call of `work`, which makes `count` of them: the least of seven long runs.
[[nodiscard]] double nanosecondsEach(const std::function<void(std::int64_t count)>& work);

void require(bool holds, const std::string& claim);

/// To three significant digits, which is more than a second run will repeat.
[[nodiscard]] double rounded(double value);

} // namespace lapidary::bench
