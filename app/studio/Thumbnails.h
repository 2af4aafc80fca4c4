#pragma once

#include "content/Game.h"
#include <QQuickImageProvider>
#include <mutex>

namespace lapidary {

/// A small picture of what a file holds: an image, a sprite, a tileset, a model, the waveform of a sound, or
/// letters in a font. Null if it cannot be read. All but a font's are safe on any thread.
[[nodiscard]] QImage thumbnailOf(const std::filesystem::path& file);

/// The editor's pictures that take a while: those of files, maps, models and structures. Qt asks for them on
/// another thread.
class Thumbnails : public QQuickImageProvider {
public:
    Thumbnails() : QQuickImageProvider(ImageType::Image, ForceAsynchronousImageLoading) {}

    void setGame(std::shared_ptr<const Game> game);
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    std::mutex m_mutex;
    std::shared_ptr<const Game> m_game;
};

} // namespace lapidary
