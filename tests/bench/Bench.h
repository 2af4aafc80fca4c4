#pragma once

#include <QJsonObject>

#include <chrono>
#include <functional>

namespace lapidary::bench {

/// Each runs the production code, throws if a result is wrong, and returns its figures.
QJsonObject light(int& argc, char** argv);
QJsonObject mesh(int& argc, char** argv);
QJsonObject facets(int& argc, char** argv);
QJsonObject flight(int& argc, char** argv);
QJsonObject rules(int& argc, char** argv);
QJsonObject autosave(int& argc, char** argv);
QJsonObject saving(int& argc, char** argv);
QJsonObject physics(int& argc, char** argv);
QJsonObject quality(int& argc, char** argv);
QJsonObject crowd(int& argc, char** argv);
QJsonObject tiles(int& argc, char** argv);
QJsonObject autoLayers(int& argc, char** argv);
QJsonObject edit(int& argc, char** argv);
QJsonObject sculpt(int& argc, char** argv);
QJsonObject timeline(int& argc, char** argv);
QJsonObject achievements(int& argc, char** argv);
QJsonObject reload(int& argc, char** argv);
QJsonObject history(int& argc, char** argv);
QJsonObject viewDistance(int& argc, char** argv);
QJsonObject places(int& argc, char** argv);
QJsonObject plates(int& argc, char** argv);
QJsonObject designer(int& argc, char** argv);
QJsonObject minimap(int& argc, char** argv);
QJsonObject worlds(int& argc, char** argv);
QJsonObject launch(int& argc, char** argv);
/// A part of `crowd`.
void timeBullets(QJsonObject& result);
/// Parts of `physics`. The last two need a display.
void timeCollapse(QJsonObject& figures);
QJsonObject towerFrames();
QJsonObject explosion();

/// Makes Qt do all of a frame but the rasterising, on the GUI thread and without idling.
void useNullRenderer();

/// The processor time of the calling thread so far.
[[nodiscard]] double threadCpuMs();

/// Holds frames to 60 a second.
class Pacer {
public:
    /// The processor time of this thread since `awaitNext` returned.
    [[nodiscard]] double spentMs() const { return threadCpuMs() - m_cpuBefore; }
    void awaitNext();

private:
    std::chrono::steady_clock::time_point m_due;
    double m_cpuBefore = 0;
};

/// The processor time of one call of `work`, which makes `count` of them: the least of seven long runs.
[[nodiscard]] double nanosecondsEach(const std::function<void(std::int64_t count)>& work);

void require(bool holds, const std::string& claim);

/// To three significant digits, which is more than a second run will repeat.
[[nodiscard]] double rounded(double value);

/// For times that are taken by turns, several times over.
void keepLeast(QJsonObject& figures, const QString& key, double value);

} // namespace lapidary::bench
