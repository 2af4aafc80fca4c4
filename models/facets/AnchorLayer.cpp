#include "facets/AnchorLayer.h"

#include "facets/FacetHub.h"

namespace lapidary {

FrameFollower::~FrameFollower()
{
    if (m_layer)
        std::ranges::replace(m_layer->m_anchors, this, nullptr);
}

void FrameFollower::joinLayerOf(const QObject& object)
{
    if (FacetHub* hub = FacetHub::of(object)) {
        m_layer = &hub->anchors();
        m_layer->m_anchors.push_back(this);
        place();
    }
}

AnchorLayer::~AnchorLayer()
{
    for (FrameFollower* anchor : m_anchors) {
        if (anchor)
            anchor->m_layer = nullptr;
    }
}

void AnchorLayer::show(ViewFrame frame, double pixelRatio)
{
    m_frame = std::move(frame);
    m_pixelRatio = pixelRatio;
    std::erase(m_anchors, nullptr);
    // A handler of one may make or destroy others.
    for (std::size_t index = 0; index < m_anchors.size(); ++index) { // NOLINT(modernize-loop-convert)
        if (m_anchors[index])
            m_anchors[index]->place();
    }
}

} // namespace lapidary
