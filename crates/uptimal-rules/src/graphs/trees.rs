//! One tree of each isomorphism class.
//!
//! By Jordan's theorem a tree of n vertices either has one vertex at which every branch has fewer than n/2 vertices, or
//! has one edge that cuts it into halves, and never both. So the trees are the multisets of such branches and the
//! unordered pairs of halves, and no two need to be compared.

use uptimal_values::limits::push;

/// The most vertices.
pub const MAX_ORDER: usize = 18;

/// A rooted tree, as the walk around it from its lowest bit: 1 goes down a new edge, and 0 goes back up.
#[derive(Clone, Copy)]
struct Rooted {
    order: usize,
    walk: u64,
}

impl Rooted {
    const VERTEX: Rooted = Rooted { order: 1, walk: 0 };

    /// With `branch` hung from the root, after the branches that are there.
    fn with(self, branch: Rooted) -> Rooted {
        let walk = self.walk | (branch.walk << 1 | 1) << (2 * (self.order - 1));
        Rooted { order: self.order + branch.order, walk }
    }

    /// Adds to `found` each tree of `order` vertices that comes from hanging a multiset of the `branches` from the
    /// root. They rise in size, and are hung from the last to the first.
    fn complete(self, order: usize, branches: &[Rooted], found: &mut Vec<Rooted>) {
        if self.order == order {
            return push(found, self);
        }
        let fitting = branches.iter().take_while(|branch| self.order + branch.order <= order);
        for (index, &branch) in fitting.enumerate() {
            self.with(branch).complete(order, &branches[..=index], found);
        }
    }
}

/// The walks around the trees of `order` vertices, from the star to the path.
pub fn walks(order: usize) -> Vec<u64> {
    if order == 0 {
        return vec![0];
    }
    let mut rooted = Vec::new();
    for size in 1..=order / 2 {
        Rooted::VERTEX.complete(size, &rooted.clone(), &mut rooted);
    }
    let (small, halves) = rooted.split_at(rooted.partition_point(|tree| 2 * tree.order < order));
    let mut found = Vec::new();
    Rooted::VERTEX.complete(order, small, &mut found);
    for (index, half) in halves.iter().enumerate() {
        halves[..=index].iter().for_each(|&other| push(&mut found, half.with(other)));
    }
    found.iter().map(|tree| tree.walk).collect()
}

/// The edges of a tree, with its vertices numbered as the walk meets them.
pub fn edges(mut walk: u64) -> Vec<(usize, usize)> {
    let (mut edges, mut at): (Vec<(usize, usize)>, _) = (Vec::new(), 0);
    while walk != 0 {
        if walk & 1 == 1 {
            edges.push((at, edges.len() + 1));
            at = edges.len();
        } else {
            at = edges[at - 1].0;
        }
        walk >>= 1;
    }
    edges
}
