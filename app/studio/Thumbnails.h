#pragma once

#include "content/Game.h"
#include <QQuickImageProvider>
#include <QThreadPool>
#include <mutex>

namespace lapidary {

/// A small picture of what a file holds: an image, a sprite, a tileset, a model, the waveform of a sound, or
/// letters in a font. Null if it cannot be read. All but a font's are safe on any thread.
[[nodiscard]] QImage thumbnailOf(const std::filesystem::path& file);

/// The editor's pictures that take a while: those of files, maps, models and structures. They are drawn on
/// other threads, and sounds last, which are the slowest.
class Thumbnails : public QQuickAsyncImageProvider {
public:
    Thumbnails() { m_painters.setMaxThreadCount(2); }
    ~Thumbnails() override { m_isClosing = true; }

    void setGame(std::shared_ptr<const Game> game);
    QQuickImageResponse* requestImageResponse(const QString& id, const QSize& requestedSize) override;

private:
    std::mutex m_mutex;
    std::shared_ptr<const Game> m_game;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_painters;
};

} // namespace lapidary
