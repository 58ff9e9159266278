version: 1
description: Singh and Ullah (2015). Categories, which they do not predict, come from the rules.
learners:
  - learner: crf
    tasks: target
    settings:
      features: [opinion_dependency, pos, centroid, word, capitals_hyphens]
      opinion_threshold: 0.6
      centroid_terms: 20
    search:
      l2: [0.03, 0.1, 0.3, 1]
      threshold: [0.3, 0.35, 0.4, 0.5]
  - learner: maxent
    tasks: polarity
    settings:
      # The paper's three, and `words`: the words that those look at, as features themselves.
      features: [adjective, opinion_dependency, similarity, words]
      opinion_threshold: 0.6
    search:
      c: [0.3, 1, 3, 10]
